# shellcheck shell=bash

# environment_for FILE NAME: prints the folder of the conda environment that FILE describes, and creates it if needed.
# It lies in the user's cache under the file's checksum, so checkouts share it and a changed file gets a new one.
environment_for() {
    local prefix manager
    prefix=${XDG_CACHE_HOME:-$HOME/.cache}/modescope/$2-$(cksum <"$1" | cut -d' ' -f1)
    if [[ ! -e $prefix/.complete ]]; then
        if ! manager=$(command -v micromamba || command -v mamba || command -v conda); then
            echo "Modescope needs micromamba, mamba or conda on PATH to fetch its toolchain; install one of them (Miniforge has the last two)." >&2
            return 1
        fi
        echo "Creating the $2 environment in $prefix. This happens once." >&2
        rm -rf "$prefix"
        # Strict, so that nothing comes from other channels that the user has set up.
        CONDA_CHANNEL_PRIORITY=strict CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
            "$manager" env create --quiet --prefix "$prefix" --file "$1" >&2 || return
        touch "$prefix/.complete" || return
    fi
    echo "$prefix"
}
