# Finds cmocka, libvterm and forkpty. Without them `make check` runs only the
# shell tests, unless --enable-all-tests makes that an error.
AC_DEFUN([POTSVIS_TEST_LIBRARIES], [
AC_ARG_ENABLE([all-tests],
  [AS_HELP_STRING([--enable-all-tests], [require cmocka and libvterm])])
potsvis_lack=
PKG_CHECK_MODULES([TESTING], [cmocka vterm], [],
  [potsvis_lack='a test library is missing: install libcmocka-dev and libvterm-dev'])
AC_CHECK_HEADER([pty.h], [],
  [potsvis_lack='the screen tests need <pty.h>, which this system lacks'])
AS_IF([test -n "$potsvis_lack" && test "x$enable_all_tests" = xyes],
  [AC_MSG_ERROR([$potsvis_lack])])
AM_CONDITIONAL([ALL_TESTS], [test -z "$potsvis_lack"])

potsvis_saved_LIBS=$LIBS
LIBS=
AC_SEARCH_LIBS([forkpty], [util])
AC_SUBST([PTY_LIBS], [$LIBS])
TESTING_LIBS="$TESTING_LIBS $PTY_LIBS"
LIBS=$potsvis_saved_LIBS
])
