// Also takes away the videos' footage links, which the same transaction writes anew.
UNWIND range(0, $count - 1) AS i
MATCH (video:Video {id: $video[i]}) USING INDEX SEEK video:Video(id)
SET video += {
  reel: $reel[i], duration: $duration[i], keyframes: $keyframes[i], footage_stamp: $stamp[i]
}
WITH video
MATCH (video)-[link:SHOWS|NEAR_DUPLICATE_OF]->(:NDKCluster|Video|ForgottenVideo)
DELETE link
