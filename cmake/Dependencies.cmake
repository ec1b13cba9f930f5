# All of these are Debian 12 packages; scripts/packages.sh names them.
find_package(Threads REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy 1.0 REQUIRED)
find_package(nanoflann REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Multimedia Charts PrintSupport Svg LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(fftw3 REQUIRED IMPORTED_TARGET fftw3)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(soxr REQUIRED IMPORTED_TARGET soxr)
pkg_check_modules(pulse REQUIRED IMPORTED_TARGET libpulse)
pkg_check_modules(rtmidi REQUIRED IMPORTED_TARGET rtmidi)
pkg_check_modules(jack REQUIRED IMPORTED_TARGET jack)
find_library(csv_library csv REQUIRED)

# Told of the compiler's macros, moc 6.4 reads on into the C++20 parts of the standard library and fails there.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
