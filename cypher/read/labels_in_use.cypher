// Which of wvt's labels have nodes. The server lists only labels in use.
CALL db.labels() YIELD label
WHERE label IN [
  'Video', 'Tag', 'Source', 'Slot', 'Event', 'DraftEvent', 'StaleEvent', 'FormerEvent', 'Topic',
  'FormerTopic', 'NDKCluster', 'Alert', 'Story', 'StoryEvent', 'Correction'
]
RETURN collect(label)
