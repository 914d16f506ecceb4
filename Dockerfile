FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local/ /opt/node/
ENV PATH="/opt/node/bin:$PATH"
WORKDIR /source
COPY . .
RUN cargo build --release --locked && cargo xtask notices > THIRD-PARTY-LICENSES.txt

FROM debian:bookworm-slim
# For sslmode=verify-full.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/guesswork /usr/local/bin/
COPY --from=build /source/LICENSE-* /source/THIRD-PARTY-LICENSES.txt /usr/share/doc/guesswork/
RUN install --directory --owner=10001 --group=10001 --mode=700 /data
USER 10001:10001
ENV GUESSWORK_DATA=/data
VOLUME /data
EXPOSE 7777
ENTRYPOINT ["guesswork"]
