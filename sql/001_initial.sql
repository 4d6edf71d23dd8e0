-- Three kinds of table. Reports are what files said, and are never changed. Choices are the person's own.
-- Derived tables can be rebuilt from those two at any time.

-- Reports

CREATE TABLE feed (
    name text PRIMARY KEY,
    is_snapshot boolean NOT NULL,
    ends_mid_day boolean NOT NULL,
    priority integer NOT NULL
);

CREATE TABLE metric (
    name text PRIMARY KEY,
    unit text NOT NULL,
    rule text NOT NULL,
    zero_is_gap boolean NOT NULL,
    follows text
);

-- One month of one series from one source, as a compressed Arrow stream. Imports share equal blocks,
-- so a newer export costs only the months that changed.
CREATE TABLE block (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    digest bytea NOT NULL UNIQUE,
    series text NOT NULL,
    source text NOT NULL,
    month date NOT NULL,
    content bytea NOT NULL
);
ALTER TABLE block ALTER content SET STORAGE EXTERNAL;

CREATE TABLE import (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    feed text NOT NULL REFERENCES feed,
    file_name text NOT NULL,
    digest bytea NOT NULL,
    imported_at timestamptz NOT NULL,
    undone_at timestamptz,
    -- When the file says that it was made.
    made_at timestamptz,
    -- Its first and last rows, as [start, utc_offset].
    first_row jsonb NOT NULL,
    last_row jsonb NOT NULL,
    blocks integer[] NOT NULL,
    -- Source name -> kind of device.
    devices jsonb NOT NULL,
    profile jsonb NOT NULL
);

-- What an import did to a complete day that its feed already had. A null new value means that the day was withdrawn.
CREATE TABLE revision (
    import_id integer NOT NULL REFERENCES import,
    metric text NOT NULL,
    day date NOT NULL,
    old_value double precision NOT NULL,
    new_value double precision
);

-- Choices

CREATE TABLE setting (
    name text PRIMARY KEY,
    value jsonb NOT NULL
);

CREATE TABLE goal (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    since date NOT NULL,
    aim text,
    weight_kg double precision,
    intake_kcal double precision,
    protein_g double precision,
    steps double precision,
    sleep_minutes double precision,
    weekly_exercise_minutes double precision
);

CREATE TABLE day_mark (
    metric text NOT NULL,
    day date NOT NULL,
    mark text NOT NULL,
    PRIMARY KEY (metric, day),
    CHECK (
        metric = 'intake' AND mark IN ('complete', 'half_logged', 'fast')
        OR metric = 'weight' AND mark IN ('confirmed', 'outlier')
    )
);

-- Derived

CREATE TABLE state (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- Rises with every write, so that readers know when what they hold is old.
    version bigint NOT NULL DEFAULT 0,
    -- The time zone and source order that the tables below were built with.
    built_with jsonb
);
INSERT INTO state DEFAULT VALUES;

CREATE TABLE feed_day (
    metric text NOT NULL,
    day date NOT NULL,
    feed text NOT NULL,
    value double precision NOT NULL,
    source text NOT NULL,
    partial boolean NOT NULL,
    PRIMARY KEY (metric, day, feed)
);

CREATE TABLE feed_night (
    day date NOT NULL,
    feed text NOT NULL,
    fell_asleep timestamp NOT NULL,
    woke timestamp NOT NULL,
    asleep double precision,
    deep double precision,
    rem double precision,
    light double precision,
    awake double precision,
    in_bed double precision,
    naps double precision,
    source text NOT NULL,
    finished boolean NOT NULL,
    PRIMARY KEY (day, feed)
);

CREATE TABLE feed_food (
    day date NOT NULL,
    feed text NOT NULL,
    food text NOT NULL,
    kcal double precision NOT NULL
);

CREATE TABLE session (
    day date NOT NULL,
    started timestamp NOT NULL,
    activity text NOT NULL,
    minutes double precision,
    distance_km double precision,
    energy_kcal double precision,
    heart_rate_bpm double precision,
    source text NOT NULL,
    copies integer NOT NULL
);

CREATE TABLE lift_set (
    day date NOT NULL,
    started timestamp NOT NULL,
    position integer NOT NULL,
    lift text NOT NULL,
    warmup boolean NOT NULL,
    reps integer,
    planned_reps integer,
    weight_kg double precision,
    source text NOT NULL
);
