RETURN EXISTS { (video:Video WHERE video.reel IS NOT NULL) }
