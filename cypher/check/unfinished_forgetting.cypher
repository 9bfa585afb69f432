// Some videos are hidden, but not yet forgotten.
// Run `wvt forget`, with no argument.
MATCH (video:ForgottenVideo)
RETURN video.id
