-- What was said to the person, and what they said back. The coach decides from this, and never from its log.
CREATE TABLE nudge_note (
    nudge text NOT NULL,
    day date NOT NULL,
    what text NOT NULL CHECK (what IN ('shown', 'accepted', 'snoozed', 'dismissed')),
    PRIMARY KEY (nudge, day, what)
);
