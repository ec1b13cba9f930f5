# shellcheck shell=bash
# Debian systems in folders, for scripts/other-systems and scripts/windows. Source this file after scripts/packages.sh.

systems=${CHAOPHONE_SYSTEMS:-$root/build/systems}

# bare_system NAME SUITE: a new system with nothing but apt. DEBIAN_MIRROR chooses where it comes from.
bare_system() {
    local name=$1 suite=$2
    mkdir -p "$systems"/{ccache,debs/partial,shared}
    if [[ ! -f $systems/$suite.tar ]]; then
        rm -rf --one-file-system "$systems/$suite.new"
        debootstrap --variant=minbase "$suite" "$systems/$suite.new" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >/dev/null
        # No service may start, and nothing here is worth waiting for the disk.
        printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$systems/$suite.new/usr/sbin/policy-rc.d"
        echo force-unsafe-io >"$systems/$suite.new/etc/dpkg/dpkg.cfg.d/unsafe-io"
        tar -C "$systems/$suite.new" -cf "$systems/$suite.tar" .
        rm -rf --one-file-system "$systems/$suite.new"
    fi
    rm -rf --one-file-system "${systems:?}/$name"
    mkdir -p "$systems/$name"/{ccache,shared}
    tar -C "$systems/$name" -xf "$systems/$suite.tar"
    cp /etc/resolv.conf /etc/hosts "$systems/$name/etc"
    inside "$name" useradd --create-home teacher
}

# inside NAME COMMAND...: what it mounts and starts ends with the command. /shared is the same folder in every system.
# A system that has the folder /checkout sees the working tree there.
inside() {
    local folder=$systems/$1
    shift
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child sh -ec '
        folder=$1 systems=$2 root=$3
        shift 3
        mount -t proc proc "$folder/proc"
        mount --rbind /sys "$folder/sys"
        mount --rbind /dev "$folder/dev"
        mount -t tmpfs tmpfs "$folder/dev/shm"
        mount --bind "$systems/ccache" "$folder/ccache"
        mount --bind "$systems/shared" "$folder/shared"
        mount --bind "$systems/debs" "$folder/var/cache/apt/archives"
        [ ! -d "$folder/checkout" ] || mount --bind "$root" "$folder/checkout"
        chroot "$folder" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin CCACHE_DIR=/ccache "$@"
    ' sh "$folder" "$systems" "$root" "$@"
}

as_teacher() {
    inside "$1" setpriv --reuid=teacher --regid=teacher --init-groups env -C /home/teacher HOME=/home/teacher "${@:2}"
}

# install_in NAME PACKAGE...
install_in() {
    inside "$1" apt-get update -qq
    inside "$1" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${@:2}" >/dev/null
}

# What is committed, as /chaophone.
clone_into() {
    git clone --quiet --no-hardlinks "$root" "$systems/$1/chaophone"
}
