// It fills in the background. A search waits for it, and nothing else does.
CREATE FULLTEXT INDEX wvt_search IF NOT EXISTS FOR (n:Video) ON EACH [n.title_words, n.tag_words]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}}
