#!/bin/bash
# Builds the Windows programs on Linux, under Wine, into WORK/dist. See docs/developers/building.md.
set -euo pipefail

repo=$(cd "$(dirname "$0")/.." && pwd)
work=$(realpath -m "${1:-${XDG_CACHE_HOME:-$HOME/.cache}/tictac-windows}")
gcc=x86_64-w64-mingw32-gcc
objdump=x86_64-w64-mingw32-objdump

case $work/ in "$repo"/*) echo "The work folder must be outside the checkout." >&2 && exit 2 ;; esac
for tool in wine $gcc $objdump micromamba git python3; do
    command -v "$tool" >/dev/null || { echo "$tool is missing; see docs/developers/building.md" >&2 && exit 2; }
done
mkdir -p "$work"
cd "$work"
if [ -n "$(ls -A)" ] && [ ! -e .tictac-windows ]; then
    echo "$work holds other files; name a new or empty folder." >&2 && exit 2
fi
touch .tictac-windows

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe='
export WINEPATH="Z:$work/python/Library/bin" LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
system32=$WINEPREFIX/drive_c/windows/system32

# Python under Wine starts only when its three streams are pipes or terminals.
windows_python() { true | wine "$work/python/python.exe" "$@" 2>&1 | cat; }

conda_packages() { micromamba create -q -y --platform win-64 -c conda-forge -p "$work/$1" "$2"; }

install_python() {
    rm -rf python
    conda_packages python python=3.11
    rm -rf python/lib  # Laid out for Linux, and Wine would confuse it with Lib.
    # pip reads dependencies' conditions as Linux, so those for Windows are named here.
    python3 -m pip install --quiet --target python/Lib/site-packages --upgrade \
        --platform win_amd64 --python-version 3.11 --only-binary :all: \
        --constraint "$repo/packaging/constraints.txt" --requirement requirements.txt \
        Cython setuptools pyinstaller pefile pywin32-ctypes pillow
}

# Qt and Rust need parts of Windows 10 that Wine 8 lacks. They go in the prefix, never in the product.
prepare_wine() {
    wineboot --init
    winecfg -v win10
    wineserver --wait

    rm -rf icu
    conda_packages icu icu
    cp icu/Library/bin/icu{uc,dt}[0-9]*.dll "$system32"
    local icu
    icu=$(basename icu/Library/bin/icuuc[0-9]*.dll .dll)
    {
        echo EXPORTS
        $objdump -p "$system32/$icu.dll" |
            sed -nE "s/.*\] ((ucnv|UCNV)_\w+)_[0-9]+$/\1 = $icu.\1_${icu#icuuc}/p"
    } >icuuc.def
    $gcc -shared -o "$system32/icuuc.dll" icuuc.def

    printf 'void *%s(void) { return 0; }\n' CloseColorProfile GetColorProfileFromHandle \
        OpenColorProfileW WcsCreateIccProfile | $gcc -shared -o "$system32/mscms.dll" -x c -
    echo 'int SystemFunction036(void *, long);
        int ProcessPrng(void *bytes, long long count) { return SystemFunction036(bytes, count); }' |
        $gcc -shared -o "$system32/bcryptprimitives.dll" -x c - -ladvapi32
    wine reg add 'HKCU\Software\Wine\DllOverrides' /v mscms /d native /f
}

python3 -c 'import sys, tomllib
print(*tomllib.load(sys.stdin.buffer)["project"]["dependencies"], sep="\n")' \
    <"$repo/pyproject.toml" >requirements.txt
wanted=$(cat requirements.txt "$repo/packaging/constraints.txt" | cksum)
[ "$(cat python/done 2>/dev/null)" = "$wanted" ] || { install_python; echo "$wanted" >python/done; }
[ -e wine/done ] || { prepare_wine; touch wine/done; }

rm -rf source dist
mkdir source
git -C "$repo" ls-files -z --cached --others --exclude-standard |
    tar -C "$repo" --null --ignore-failed-read -cT - | tar -xC source
cd source

echo "Building the translations and the kernel"
windows_python setup.py --quiet build_py
for module in build/cython/tictac_gui/engine/*/*.c; do
    name=${module#build/cython/}
    # GCC for Windows does not align its stack for AVX2's vectors.
    $gcc -shared -s -O2 -fwrapv -DMS_WIN64 -DNDEBUG -static-libgcc -Wa,-muse-unaligned-vector-move \
        -I ../python/include -I tictac_gui/engine/search "$module" ../python/python311.dll \
        -o "${name%.c}.pyd"
done

windows_python -m PyInstaller --noconfirm --log-level WARN --distpath ../dist packaging/tictac.spec
wineserver --wait
ls -l "$work/dist"
