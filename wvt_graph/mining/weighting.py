"""Videos as vectors of terms, each weighted by how well it marks a topic."""

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.corpus import Corpus
from wvt_graph.mining.sparse import Matrix, matrix, unit_rows, with_values
from wvt_graph.text.vocabulary import Vocabulary


def term_counts(vocabulary: Vocabulary, videos: int) -> tuple[Matrix, Matrix]:
    """Videos by terms, for titles and for tags."""
    uses = vocabulary.uses()
    titles, tags = (uses.filter(in_title=field) for field in (True, False))
    shape = videos, vocabulary.size
    return matrix(titles["video"], titles["term"], 1, shape), matrix(
        tags["video"], tags["term"], 1, shape
    )


def video_vectors(corpus: Corpus, vocabulary: Vocabulary) -> Matrix:
    titles, tags = (part.sign() for part in term_counts(vocabulary, len(corpus)))
    videos = np.bincount((titles + tags).indices, minlength=vocabulary.size)
    weights = np.log1p(len(corpus) / videos) * (videos - 1) / (videos + 10)
    titles, tags = (unit_rows(with_values(part, weights[part.indices])) for part in (titles, tags))
    return unit_rows(csr_array(titles + tags / 2))
