-- What was asked in the dashboard. No view shows these tables, so the tools cannot read them.
-- JSON is kept as text: jsonb would reorder its keys, and the model's history must come back exactly as it was sent.
CREATE TABLE conversation (
    id uuid PRIMARY KEY,
    -- What the model has seen of it.
    transcript text NOT NULL
);

CREATE TABLE conversation_turn (
    conversation uuid NOT NULL REFERENCES conversation ON DELETE CASCADE,
    position integer NOT NULL,
    asked_at timestamptz NOT NULL,
    question text NOT NULL,
    -- As it was shown, with its sources and charts, so that later imports do not change it.
    answer text NOT NULL,
    PRIMARY KEY (conversation, position)
);

-- The planner's statistics hold sample values, which would outlive a deleted conversation.
ALTER TABLE conversation ALTER transcript SET STATISTICS 0;
ALTER TABLE conversation_turn ALTER question SET STATISTICS 0, ALTER answer SET STATISTICS 0;
