# Sets WARNING_CFLAGS to the strict warnings that this compiler knows.
AC_DEFUN([POTSVIS_WARNINGS], [
AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AC_MSG_CHECKING([which warnings $CC knows])
potsvis_saved_CFLAGS=$CFLAGS
WARNING_CFLAGS=
for potsvis_flag in -Wall -Wextra -Wpedantic -Wconversion -Wshadow \
    -Wcast-qual -Wwrite-strings -Wformat=2 -Wstrict-prototypes \
    -Wmissing-prototypes -Wundef -Wvla -Wno-overlength-strings; do
  CFLAGS="$potsvis_saved_CFLAGS -Werror $potsvis_flag"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([[extern int unused;]])],
    [WARNING_CFLAGS="$WARNING_CFLAGS $potsvis_flag"])
done
CFLAGS=$potsvis_saved_CFLAGS
AS_IF([test "x$enable_werror" = xyes],
  [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_MSG_RESULT([$WARNING_CFLAGS])
AC_SUBST([WARNING_CFLAGS])
])
