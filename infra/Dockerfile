# Targets: `server`, and `worker`, which is also the image that the docker and podman sandboxes run commands in.
ARG BASE_IMAGE=debian:trixie-slim
# Any Debian 13 image with the tools on its PATH may take the place of the `formosa` stage.
ARG TOOLCHAIN_IMAGE=formosa

FROM ${BASE_IMAGE} AS build
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates nodejs npm python3-venv
WORKDIR /source
COPY requirements.lock .
RUN python3 -m venv /opt/lanewise && /opt/lanewise/bin/pip install --no-cache-dir --no-deps --requirement requirements.lock
COPY frontend/package.json frontend/package-lock.json frontend/
RUN npm --prefix frontend ci
COPY . .
RUN /opt/lanewise/bin/pip install --no-cache-dir --no-deps .

# Jasmin and EasyCrypt, from their makers' binary packages.
FROM ${BASE_IMAGE} AS formosa
ARG JASMIN_VERSION=2026.03.2
ARG EASYCRYPT_VERSION=2026.07
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates curl gpg \
    && curl --fail --silent --show-error --output /tmp/key https://formosa-crypto.org/formosa-archive-keyring.pgp \
    && gpg --dearmor --output /usr/share/keyrings/formosa.gpg /tmp/key \
    && echo 'deb [signed-by=/usr/share/keyrings/formosa.gpg] https://repo.formosa-crypto.org/debian trixie main' \
      > /etc/apt/sources.list.d/formosa.list \
    && apt-get update \
    && apt-get install --yes --no-install-recommends z3 cvc5 "easycrypt=${EASYCRYPT_VERSION}*" \
      "jasmin-compiler=${JASMIN_VERSION}*" "libjasmin-easycrypt=${JASMIN_VERSION}*" \
    && mkdir -p /etc/xdg/easycrypt && XDG_CONFIG_HOME=/etc/xdg easycrypt why3config && chmod -R a+rX /etc/xdg/easycrypt \
    && rm -rf /tmp/key /var/lib/apt/lists/*

FROM ${TOOLCHAIN_IMAGE} AS worker
# For `compiler = "gcc"` and `assembler = "gnu"`: gcc, gcc-aarch64-linux-gnu, gcc-arm-none-eabi, gcc-riscv64-unknown-elf.
ARG EXTRA_PACKAGES=""
RUN apt-get update \
    && apt-get install --yes --no-install-recommends bubblewrap ca-certificates python3 time ${EXTRA_PACKAGES} \
    && rm -rf /var/lib/apt/lists/* && useradd --uid 10001 --create-home --home-dir /data lanewise
COPY --from=build /opt/lanewise /opt/lanewise
ENV PATH=/opt/lanewise/bin:$PATH LANEWISE_CACHE=/data
USER lanewise
CMD ["lanewise", "worker"]

FROM ${BASE_IMAGE} AS server
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates python3 \
    && rm -rf /var/lib/apt/lists/* && useradd --uid 10001 --create-home --home-dir /data lanewise
COPY --from=build /opt/lanewise /opt/lanewise
ENV PATH=/opt/lanewise/bin:$PATH LANEWISE_DATA=/data
USER lanewise
EXPOSE 8470
CMD ["lanewise", "server", "--host", "0.0.0.0"]
