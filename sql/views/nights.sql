-- A night's details come from the feed that won its total. One with only time in bed stands where no total does.
CREATE VIEW reconciled_night AS
SELECT DISTINCT ON (n.day)
    n.day, n.fell_asleep, n.woke, n.asleep, n.deep, n.rem, n.light, n.awake, n.in_bed, n.naps, n.source
FROM feed_night n
JOIN (
    SELECT DISTINCT ON (day) day, feed
    FROM chosen_day
    WHERE metric IN ('sleep', 'time_in_bed')
    ORDER BY day, metric = 'sleep' DESC
) c USING (day, feed)
ORDER BY n.day;

-- A day's naps are those of the night's own feed. Where no night's sleep is known, they are the best feed's that has any.
CREATE VIEW reconciled_nap AS
SELECT day, minutes, source
FROM (
    SELECT DISTINCT ON (n.day) n.day, n.naps AS minutes, n.source
    FROM feed_night n
    JOIN feed f ON f.name = n.feed
    WHERE n.day < (TABLE today)
    ORDER BY
        n.day,
        (n.day, n.feed) NOT IN (SELECT day, feed FROM chosen_day WHERE metric = 'sleep'),
        n.naps IS NULL, f.priority, f.name
) best
WHERE minutes IS NOT NULL;

-- The one thing filed under today that a tool may see. Naps belong to the unfinished day, so they stay out.
CREATE VIEW reconciled_last_night AS
SELECT n.day, n.fell_asleep, n.woke, n.asleep, n.deep, n.rem, n.light, n.awake, n.in_bed, NULL::float AS naps, n.source
FROM feed_night n
JOIN feed f ON f.name = n.feed
WHERE n.day = (TABLE today) AND n.finished AND coalesce(n.asleep, n.in_bed) IS NOT NULL
ORDER BY n.asleep IS NULL, f.priority, f.name
LIMIT 1;
