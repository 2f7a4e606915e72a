# --enable-sanitizers builds with ASan and UBSan, and makes any finding fatal.
AC_DEFUN([POTSVIS_SANITIZERS], [
AC_ARG_ENABLE([sanitizers],
  [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
AS_IF([test "x$enable_sanitizers" = xyes],
  [CFLAGS="$CFLAGS -fsanitize=address,undefined -fno-sanitize-recover=all"])
AM_CONDITIONAL([SANITIZED], [test "x$enable_sanitizers" = xyes])
])
