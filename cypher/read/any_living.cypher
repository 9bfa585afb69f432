RETURN EXISTS { (topic:Topic) WHERE topic.status IN ['new', 'growing', 'decaying'] }
