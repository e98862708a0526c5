# `cpack` in the build folder makes a Debian package.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME inlinescope)
set(CPACK_PACKAGE_CONTACT "The InlineScope project")
set(CPACK_PACKAGE_DESCRIPTION
"Steps through the real inliner, says why each call was or was not inlined,
and replays it with other callbacks.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)

# dpkg finds the linked libraries. What is loaded or run later is listed here.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(INLINESCOPE_WINDOW)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libgl1, fonts-inter, fonts-jetbrains-mono, fonts-fork-awesome")
endif()
set(llvm ${LLVM_VERSION_MAJOR})
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-${llvm}, flang-${llvm}")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "libmlir-${llvm}-dev, llvm-${llvm}-dev, mlir-${llvm}-tools")

include(CPack)
