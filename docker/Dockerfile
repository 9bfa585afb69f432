# Build from the repository's root: docker build -f docker/Dockerfile -t wvt .
FROM python:3.11-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends g++
# Annoy's own flags, less -march=native: the image must run on other processors than this one.
ENV ANNOY_COMPILER_ARGS=-D_CRT_SECURE_NO_WARNINGS,-fpermissive,-O3,-ffast-math,-fno-associative-math,-DANNOYLIB_MULTITHREADED_BUILD,-std=c++14
COPY . /source
RUN python -m venv /opt/wvt \
    && /opt/wvt/bin/pip install --no-cache-dir --disable-pip-version-check "/source[dask]"

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home wvt && install -d -o wvt -g wvt -m 700 /workspace
COPY --from=build /opt/wvt /opt/wvt
ENV PATH=/opt/wvt/bin:$PATH WVT_HOME=/workspace PYTHONUNBUFFERED=1
USER 10001
WORKDIR /workspace
ENTRYPOINT ["wvt"]
CMD ["--help"]
