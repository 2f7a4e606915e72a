# POTSVIS_NEED(LIBRARY, WHAT, INCLUDES, STATEMENTS, MESSAGE) stops with the
# message unless the code builds with LIBRARY_CFLAGS and LIBRARY_LIBS.
AC_DEFUN([POTSVIS_NEED], [
AC_MSG_CHECKING([for $2])
potsvis_saved_CPPFLAGS=$CPPFLAGS
potsvis_saved_LIBS=$LIBS
CPPFLAGS="${$1_CFLAGS} $CPPFLAGS"
LIBS="${$1_LIBS} $LIBS"
AC_LINK_IFELSE([AC_LANG_PROGRAM([$3], [$4])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([$5])])
CPPFLAGS=$potsvis_saved_CPPFLAGS
LIBS=$potsvis_saved_LIBS
])

# POTSVIS_NEED_FUNCTIONS(LIBRARY, HEADER, NAMES, ADVICE): each must be declared
# in the header, and must link.
AC_DEFUN([POTSVIS_NEED_FUNCTIONS], [
for potsvis_name in m4_normalize([$3]); do
  POTSVIS_NEED([$1], [$potsvis_name], [[#include <$2>]],
    [[void (*volatile f)(void) = (void (*)(void))$potsvis_name; return !f;]],
    [$potsvis_name is missing: $4])
done
])
