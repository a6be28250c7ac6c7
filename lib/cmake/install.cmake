include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tailbound)
install(TARGETS tailbound EXPORT tailbound-targets)
install(DIRECTORY include/tailbound TYPE INCLUDE)
install(EXPORT tailbound-targets NAMESPACE tailbound:: DESTINATION ${package_dir})
write_basic_package_version_file(tailbound-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/tailbound-config.cmake cmake/tailbound-multiprecision.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/tailbound-config-version.cmake DESTINATION ${package_dir})

# Paths relative to the file itself let `cmake --install --prefix` put the package anywhere.
file(RELATIVE_PATH include_from_library ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/tailbound.pc.in tailbound.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tailbound.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET tailbound_program)
  file(RELATIVE_PATH library_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  set_target_properties(tailbound_program PROPERTIES INSTALL_RPATH $ORIGIN/${library_from_program})
  install(TARGETS tailbound_program)
endif()
