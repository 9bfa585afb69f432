CREATE INDEX wvt_video_media IF NOT EXISTS FOR (n:Video) ON (n.media);
