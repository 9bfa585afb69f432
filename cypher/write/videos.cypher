// Each node is looked up once. Link i ties video $link_videos[i] to tag $link_tags[i].
CALL () {
  UNWIND $tag_names AS name
  MERGE (tag:Tag {name: name})
  RETURN collect(tag) AS tags
}
CALL () {
  UNWIND range(0, $count - 1) AS i
  MERGE (video:Video {id: $id[i]})
  SET video += {
    name: $name[i], title: $title[i], published_at: datetime.fromEpochMillis($published_at[i]),
    date_only: $date_only[i], tags: $tags[i], views: $views[i], channel: $channel[i],
    platform: $platform[i], description: $description[i], url: $url[i],
    thumbnail: $thumbnail[i], media: $media[i], extra: $extra[i], sources: $sources[i],
    title_words: $title_words[i], tag_words: $tag_words[i], channel_key: $channel_key[i]
  }
  RETURN collect(video) AS videos
}
UNWIND range(0, size($link_tags) - 1) AS i
WITH videos[$link_videos[i]] AS video, tags[$link_tags[i]] AS tag
CREATE (video)-[:TAGGED]->(tag)
