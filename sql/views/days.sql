-- The rules that turn what feeds reported into one true value per metric and day.
-- Only views named reconciled_* are granted to the tools. They learn the date from `health_agent.today`.

-- As a subquery, it is worked out once and not for every row.
CREATE VIEW today AS
SELECT current_setting('health_agent.today')::date AS day;

-- A partial day is no day, except that a reading taken on it stands. A zero is a gap where the metric cannot really
-- be zero, and on any day when the same feed counted no steps, because then the device was not worn.
CREATE VIEW measured_day AS
SELECT d.metric, d.day, d.feed, d.value, d.source
FROM feed_day d
WHERE d.day < (TABLE today)
    AND (NOT d.partial OR d.metric IN (SELECT name FROM metric WHERE rule = 'first'))
    AND (
        d.value <> 0
        OR d.metric IN (SELECT name FROM metric WHERE NOT zero_is_gap)
            AND (d.day, d.feed) NOT IN (SELECT day, feed FROM feed_day WHERE metric = 'steps' AND value = 0)
    );

-- A device's total burn exists only when it gave both halves. One that it states outright comes first.
CREATE VIEW candidate_day AS
SELECT metric, day, feed, value, source, false AS derived FROM measured_day
UNION ALL
SELECT 'total_energy', day, feed, sum(value), max(source) FILTER (WHERE metric = 'active_energy'), true
FROM measured_day
WHERE metric IN ('active_energy', 'basal_energy')
GROUP BY day, feed
HAVING count(*) = 2;

-- Calories that were typed in within a tenth of the best food log's only adjust that log, so its nutrients still fit.
CREATE VIEW adjusted_log AS
SELECT day, feed
FROM (
    SELECT DISTINCT ON (day) day, feed, value,
        max(value) FILTER (WHERE feed = 'Typed in') OVER (PARTITION BY day) AS typed
    FROM measured_day JOIN feed ON name = feed
    WHERE metric = 'intake'
    ORDER BY day, feed = 'Typed in', priority, feed
) log
WHERE feed <> 'Typed in' AND abs(value - typed) <= 0.1 * typed;

-- The feeds that lost a day's intake or sleep. Few days have two, and counting is quicker than ranking every day.
CREATE VIEW outranked_day AS
WITH best_first AS MATERIALIZED (SELECT array_agg(name ORDER BY priority, name) AS feeds FROM feed)
SELECT metric, day, unnest(array_remove(feeds, (TABLE best_first)[best])) AS feed
FROM (
    SELECT metric, day, array_agg(feed) AS feeds, min(array_position((TABLE best_first), feed)) AS best
    FROM measured_day
    WHERE metric IN ('intake', 'sleep')
    GROUP BY metric, day
    HAVING count(*) > 1
) contested;

-- Each NOT IN is hashed once, and only for a metric that needs it. A join's plan would rest on misjudged row counts.
CREATE VIEW eligible_day AS
SELECT * FROM candidate_day
-- A feed that lost the day's intake or sleep also loses its nutrients or stages.
WHERE (
        metric NOT IN (SELECT name FROM metric WHERE follows = 'intake')
        OR (day, feed) NOT IN (
            SELECT day, feed FROM outranked_day WHERE metric = 'intake' AND (day, feed) NOT IN (TABLE adjusted_log)
        )
    )
    AND (
        metric NOT IN (SELECT name FROM metric WHERE follows = 'sleep')
        OR (day, feed) NOT IN (SELECT day, feed FROM outranked_day WHERE metric = 'sleep')
    )
    -- The times of a night spent in bed give way to those of sleep itself.
    AND (
        metric NOT IN (SELECT name FROM metric WHERE unit = 'min from midnight')
        OR (day, feed) NOT IN (
            SELECT day, feed FROM feed_night
            WHERE asleep IS NULL AND day IN (SELECT day FROM feed_night WHERE asleep IS NOT NULL)
        )
    );

-- The best feed wins the day.
CREATE VIEW chosen_day AS
SELECT DISTINCT ON (metric, day) metric, day, feed, value, source
FROM eligible_day JOIN feed ON name = feed
ORDER BY metric, day, priority, feed, derived;

-- A weigh-in that was typed after the last export does not make the days between complete, or their food unlogged.
-- Entries carry the date on only where they are all there is, or have taken over the food log.
CREATE VIEW reconciled_complete_through AS
SELECT CASE WHEN imported IS NULL OR typed_food > imported THEN typed ELSE imported END AS day
FROM (
    SELECT
        max(day) FILTER (WHERE name <> 'Typed in') AS imported,
        max(day) FILTER (WHERE name = 'Typed in') AS typed,
        (
            SELECT max(day) FROM feed_day
            WHERE feed = 'Typed in' AND metric <> 'weight' AND NOT partial AND day < (TABLE today)
        ) AS typed_food
    -- Asked of each feed, it is one step in an index.
    FROM feed, LATERAL (
        SELECT day FROM feed_day WHERE feed = name AND NOT partial AND day < (TABLE today) ORDER BY day DESC LIMIT 1
    ) latest
) last;

-- What a mark can judge: `chosen_day` for food and weight, but whatever the date, since writers are not told it.
CREATE VIEW markable_day AS
SELECT DISTINCT ON (metric, day) metric, day, value
FROM feed_day JOIN feed ON name = feed
WHERE value <> 0 AND (metric = 'weight' OR metric = 'intake' AND NOT partial)
ORDER BY metric, day, priority, feed;

-- Even part of a day's food rules out a fast. Salts and vitamins do not.
CREATE VIEW eating_day AS
SELECT day FROM feed_day WHERE metric IN ('intake', 'protein', 'carbs', 'fat') AND value > 0;

-- A mark holds while its day has the value that it judged, give or take another app's rounding.
CREATE VIEW judged_day AS
SELECT k.metric, k.day, k.mark, k.judged, now.value,
    CASE
        WHEN k.mark = 'fast' THEN NOT EXISTS (SELECT FROM eating_day e WHERE e.day = k.day)
        WHEN k.judged IS NULL THEN true
        ELSE abs(now.value - k.judged) <= CASE k.metric WHEN 'weight' THEN 0.06 ELSE 0.01 * k.judged END
    END AS holds
FROM day_mark k, LATERAL (
    SELECT coalesce(max(value), 0) AS value FROM markable_day d WHERE (d.metric, d.day) = (k.metric, k.day)
) now;

CREATE VIEW held_mark AS
SELECT DISTINCT ON (metric, day) metric, day, mark
FROM judged_day
WHERE holds
ORDER BY metric, day, abs(value - judged);

-- A fast that was declared in MacroFactor counts too, unless the person has answered no to its tag here.
CREATE VIEW fast AS
SELECT day FROM held_mark WHERE metric = 'intake' AND mark = 'fast' AND day < (TABLE today)
UNION
SELECT day FROM feed_tag t
WHERE tag = 'fasting' AND feed = 'MacroFactor' AND present AND day < (TABLE today)
    AND NOT EXISTS (SELECT FROM eating_day e WHERE e.day = t.day)
    AND NOT EXISTS (SELECT FROM tag_mark k WHERE (k.tag, k.day) = (t.tag, t.day) AND NOT k.present);

-- The only zero that a food log can have is one that the person vouches for. It goes for each nutrient that the three
-- logged days before it have (failing those, the next ones), or a fast would be the only day of a nutrient not tracked.
CREATE VIEW fasted_day AS
SELECT m.name AS metric, f.day, 'Marked as a fast'::text AS source
FROM fast f
CROSS JOIN LATERAL (
    SELECT ARRAY(
        (SELECT DISTINCT day FROM feed_day WHERE metric = 'intake' AND value > 0 AND day < f.day
            ORDER BY day DESC LIMIT 3)
        UNION ALL
        (SELECT DISTINCT day FROM feed_day WHERE metric = 'intake' AND value > 0 AND day > f.day
            ORDER BY day LIMIT 3)
        LIMIT 3
    ) AS days
) logged
-- People drink water and coffee while they fast.
JOIN metric m ON m.rule = 'food' AND m.name !~ 'water|caffeine'
WHERE m.name = 'intake'
    OR EXISTS (SELECT FROM feed_day d WHERE d.metric = m.name AND d.day = ANY (logged.days) AND d.value > 0)
        AND NOT EXISTS (SELECT FROM measured_day d WHERE (d.metric, d.day) = (m.name, f.day));

-- A day is half-logged when it holds under 55% of the usual: the median of the 28 logged days before it.
-- A missed dinner lands near that line, and hardly any diet cuts as deep. Under 7 earlier days say too little.
-- Only earlier days count, so that later data never changes what an earlier window showed.
CREATE VIEW food_flag AS
SELECT
    day,
    CASE
        WHEN k.mark IS NOT NULL THEN nullif(k.mark, 'complete')
        WHEN (day, i.feed) IN (TABLE feed_lost_food) THEN 'half_logged'
        -- A median is slow to find, and most days are clear of even the largest.
        WHEN cardinality(i.earlier) < 7 OR i.value / 0.55 > ALL (i.earlier) THEN NULL
        WHEN i.value < 0.55 * (SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY v) FROM unnest(i.earlier) v)
            THEN 'half_logged'
    END AS flag
FROM (
    -- Slicing one array is quicker than gathering one for each day.
    SELECT day, feed, value,
        (array_agg(value) OVER log)[row_number() OVER log - 28 : row_number() OVER log - 1] AS earlier
    -- It is `chosen_day`, less the rules that never touch intake and are slow to plan.
    FROM (
        SELECT DISTINCT ON (day) day, feed, value FROM measured_day JOIN feed ON name = feed
        WHERE metric = 'intake' ORDER BY day, priority, feed
    ) chosen
    WINDOW log AS (ORDER BY day ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
) i
LEFT JOIN (SELECT day, mark FROM held_mark WHERE metric = 'intake') k USING (day);

CREATE VIEW reconciled_day AS
SELECT c.metric, c.day, c.value, c.source,
    CASE
        -- Unlike a join, this is worked out only if food is asked for.
        WHEN 'intake' IN (m.name, m.follows)
            THEN (SELECT jsonb_object_agg(day::text, flag) FROM food_flag WHERE flag IS NOT NULL) ->> c.day::text
        ELSE k.mark
    END AS flag
FROM chosen_day c
JOIN metric m ON m.name = c.metric
LEFT JOIN held_mark k USING (metric, day)
UNION ALL
SELECT metric, day, 0, source, 'fast' FROM fasted_day;

-- Makers' figures for these cannot stand in for one another, so each feed's are kept, even on days that it lost.
CREATE VIEW reconciled_maker_day AS
SELECT metric, day, value, source, feed, priority
FROM measured_day JOIN feed ON name = feed
WHERE metric IN ('resting_heart_rate', 'hrv');

CREATE VIEW reconciled_food AS
SELECT f.day, f.food,
    sum(f.value) FILTER (WHERE f.metric = 'intake') AS kcal,
    sum(f.value) FILTER (WHERE f.metric = 'protein') AS protein_g
FROM feed_food f
JOIN chosen_day c ON (c.metric, c.day, c.feed) = (f.metric, f.day, f.feed)
-- Stating it spares every other metric the choosing.
WHERE c.metric IN ('intake', 'protein')
GROUP BY f.day, f.food
HAVING bool_or(f.metric = 'intake');
