"""What the browser itself computes of a page's text: whether it stands out, and whether all of it can be seen."""

from contextlib import suppress

from playwright.sync_api import TimeoutError as BrowserTimeoutError

from tests.browser.driving import PATIENCE_MS

# WCAG AA, which exempts disabled controls and asks less of large type and icons.
_FAINT_TEXT = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', {willReadFrequently: true});
  const painted = layers => {
    for (const [colour, alpha] of [['white', 1], ...layers]) {
      Object.assign(pen, {fillStyle: colour, globalAlpha: alpha}).fillRect(0, 0, 1, 1);
    }
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(
      part => (part /= 255) <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const faint = [];
  for (const element of document.body.querySelectorAll('*')) {
    const own = [...element.childNodes].filter(node => node.nodeType === Node.TEXT_NODE).map(node => node.data);
    const text = (element.matches('input, textarea') ? element.value || element.placeholder : own.join('')).trim();
    const style = getComputedStyle(element, element.matches(':placeholder-shown') ? '::placeholder' : null);
    const size = parseFloat(style.fontSize);
    if (!text || !size || !element.checkVisibility({opacityProperty: true, visibilityProperty: true})) continue;
    if (element.closest(':disabled, [disabled], [data-disabled], [type=radio], [type=checkbox]')) continue;
    const behind = [];
    let alpha = 1;
    for (let outer = element; outer; outer = outer.parentElement) {
      behind.unshift([getComputedStyle(outer).backgroundColor, 1]);
      alpha *= getComputedStyle(outer).opacity;
    }
    const ink = element instanceof SVGElement ? style.fill : style.color;
    const pair = [painted(behind), painted([...behind, [ink, alpha]])];
    const ratio = Math.max(...pair) / Math.min(...pair);
    const isLarge = size >= 24 || (size >= 18.66 && style.fontWeight >= 700) || style.fontFamily.includes('Symbols');
    if (ratio < (isLarge ? 3 : 4.5)) faint.push(`${text.slice(0, 40)}: ${ratio.toFixed(1)} in ${ink}`);
  }
  return faint;
}"""

# Tabs and tables may be scrolled sideways, but not the page or a row of choices.
_CUT_TEXT = """() => {
  const cut = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const node = texts.currentNode, element = node.parentElement;
    if (!node.data.trim() || !element.checkVisibility({opacityProperty: true, visibilityProperty: true})) continue;
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    for (let outer = element; outer; outer = outer.parentElement) {
      const overflow = getComputedStyle(outer).overflowX, edge = outer.getBoundingClientRect();
      if (overflow === 'visible') continue;
      if (edge.width <= 1 || (overflow === 'auto' && !outer.matches('.stMain, .stButtonGroup *'))) break;
      if (box.width && (box.right > edge.right + 1 || box.left < edge.left - 1)) {
        cut.push(node.data.slice(0, 60));
        break;
      }
    }
  }
  for (const field of document.querySelectorAll('input:is([type=number], [type=text]):enabled')) {
    if (field.clientWidth > 1 && field.scrollWidth > field.clientWidth + 1) cut.push(field.value);
  }
  return cut;
}"""


def faint_text(page):
    return _found_for_good(page, _FAINT_TEXT)


def cut_text(page):
    return _found_for_good(page, _CUT_TEXT)


def _found_for_good(page, search):
    # Colours fade from one theme to the other, and a chart is drawn anew for each theme and width.
    with suppress(BrowserTimeoutError):
        page.wait_for_function(f"!({search})().length", polling=200, timeout=PATIENCE_MS / 4)
    return page.evaluate(search)
