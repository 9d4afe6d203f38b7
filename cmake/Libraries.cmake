# The libraries of the program itself. Each shared library adds to every start, so headers and
# static archives are preferred.

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
