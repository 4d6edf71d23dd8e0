// A day of a tag's calendar gets a new button with each answer. The focus follows, so that a key can press it again.
if (!window.focusFollowsDays) {
  window.focusFollowsDays = true;
  document.addEventListener("keydown", ({ target }) => {
    const day = target.closest('[class*="st-key-tag_day_"]');
    if (!day) return;
    new MutationObserver((_, observer) => {
      observer.disconnect();
      if (document.activeElement === document.body) day.querySelector("button")?.focus();
    }).observe(day, { childList: true, subtree: true });
  });
}
