import pytest

from tests.jobs.corrections.study import Study


@pytest.fixture
def study(workspace, cypher):
    return Study(workspace, cypher).begin()
