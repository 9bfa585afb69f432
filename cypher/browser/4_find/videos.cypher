// Find videos by their words
// Between the quotes, put words of titles or tags, without accents: 'bridge AND collapse',
// '"rail strike"' or 'erupt*'. Left empty: the name of the most salient topic.
WITH '' AS wanted
CALL (wanted) {
  WITH wanted WHERE wanted <> ''
  WITH [word IN split(wanted, ' ') | CASE WHEN word IN ['AND', 'OR', 'NOT'] THEN word
                                          ELSE toLower(word) END] AS words
  RETURN reduce(text = '', word IN words | text + ' ' + word) AS search
  UNION
  MATCH (topic:Topic) WHERE wanted = ''
  WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 1
  // In quotes, a stranger's word cannot be taken for an operator.
  WITH split(replace(replace(toLower(topic.name), '\\', ''), '"', ''), ' ') AS words
  RETURN reduce(text = '', word IN words | text + ' "' + word + '"') AS search
}
CALL db.index.fulltext.queryNodes('wvt_search', search, {limit: 25}) YIELD node AS video
OPTIONAL MATCH path = (:Topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video)
RETURN video.title AS title, video.channel AS channel, date(video.published_at) AS date,
       video.id AS id, video, path
