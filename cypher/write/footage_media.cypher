UNWIND range(0, $count - 1) AS i
MATCH (video:Video {id: $video[i]})
SET video += {reel: $reel[i], duration: $duration[i], keyframes: $keyframes[i]}
