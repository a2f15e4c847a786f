# shellcheck shell=bash disable=SC2034
# The Debian 12 packages that each job needs, and install_packages, which adds the missing ones.

build_packages=(
  gcc libc6-dev meson ninja-build pkg-config gettext
  libgtk-4-dev libadwaita-1-dev libjson-glib-dev libarchive-dev libxml2-dev libzstd-dev
  libpng-dev python3 libxml2-utils desktop-file-utils adwaita-icon-theme librsvg2-common
  shared-mime-info
  # The web player is the runtime, compiled to WebAssembly.
  clang lld
)

desktop_packages=(
  xvfb xauth xdotool openbox xcompmgr x11-utils xclip dbus-daemon dbus-x11 at-spi2-core
  libglib2.0-bin python3-gi python3-pyatspi gir1.2-atspi-2.0 gir1.2-gtk-4.0 imagemagick
  fonts-cantarell fonts-dejavu-core fonts-noto-cjk locales
)

test_packages=(
  "${build_packages[@]}" "${desktop_packages[@]}"
  git ccache clang-format clang-tidy shellcheck flake8 eslint appstream
  chromium tiled python3-jsonschema python3-pil
)

flatpak_packages=(flatpak flatpak-builder ostree elfutils jq)

install_packages() {
  local missing=() package as_root=()

  if ! grep -qs '^ID=debian$' /etc/os-release; then
    echo "This is not Debian, so nothing is installed for you. If the build fails, install" >&2
    echo "your distribution's counterparts of these packages: $*" >&2
    return 0
  fi

  for package; do
    if [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | head -n 1)" != installed ]; then
      missing+=("$package")
    fi
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing: ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
