-- Rows of (day, name, number) about the replies of the given days, in one pass over their traces.
WITH reply AS (
    SELECT span.day, span.starts, turn.conversation_id, turn.shopper_id,
           trace.created_at, trace.unanswered, trace.timings, trace.latency, trace.model <> '' AS by_model,
           trace.fact_ids <> '{}' OR trace.recalled_ids <> '{}' AS used_memory
    FROM unnest(%(days)s::date[], %(starts)s::timestamptz[], %(ends)s::timestamptz[]) AS span (day, starts, ends)
    -- OFFSET 0 holds the planner to an index scan for each day: it cannot tell how little of the table a day is.
    CROSS JOIN LATERAL (
        SELECT * FROM memory_trace WHERE created_at >= span.starts AND created_at < span.ends OFFSET 0
    ) AS trace
    CROSS JOIN LATERAL (
        SELECT conversation_id, shopper_id FROM memory_turn WHERE id = trace.reply_id AND role = 'assistant' OFFSET 0
    ) AS turn
    WHERE turn.shopper_id NOT IN (SELECT id FROM memory_shopper WHERE is_sample)
      AND turn.shopper_id = coalesce(%(shopper)s::bigint, turn.shopper_id)
),
-- A visit is one day of one conversation. It is a return if the shopper had written on an earlier day or in another one.
return_visit AS (
    SELECT day, used_memory
    FROM (
        SELECT day, starts, shopper_id, conversation_id, min(created_at) AS began, bool_or(used_memory) AS used_memory
        FROM reply GROUP BY 1, 2, 3, 4
    ) AS visit
    WHERE EXISTS (
        SELECT FROM memory_turn AS earlier
        WHERE earlier.shopper_id = visit.shopper_id AND earlier.role = 'user'
          AND earlier.received_at < CASE earlier.conversation_id WHEN visit.conversation_id THEN starts ELSE began END
        OFFSET 0
    )
),
timing AS (
    SELECT day, 'total' AS step, latency AS ms FROM reply
    UNION ALL
    SELECT day, key, value::float FROM reply, jsonb_each(timings)
)
SELECT day, name, number
FROM (
    SELECT day, count(*) AS replies,
           count(*) FILTER (WHERE unanswered) AS unanswered,
           count(*) FILTER (WHERE by_model) AS by_model
    FROM reply GROUP BY day
) AS totals,
LATERAL (
    VALUES ('replies', replies), ('unanswered', unanswered), ('by_model', by_model)
) AS pair (name, number)
UNION ALL
SELECT day, 'return_visits', count(*) FROM return_visit GROUP BY day
UNION ALL
SELECT day, 'visits_with_memory', count(*) FROM return_visit WHERE used_memory GROUP BY day
UNION ALL
SELECT day, 'ms:' || step || ':' || bucket, count(*)
FROM (SELECT day, step, round(ln(greatest(ms, 0.1)) * %(buckets_per_e)s)::int AS bucket FROM timing) AS bucketed
GROUP BY day, step, bucket
