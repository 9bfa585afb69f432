RETURN EXISTS { (:Source {path: $path, sha256: $sha256}) }
