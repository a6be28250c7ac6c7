foreach(target avx2 avx512)
  if(TARGET tailbound_${target})
    add_test(NAME targets.${target} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check.sh ${CMAKE_NM} ${target}
                                            $<TARGET_OBJECTS:tailbound_${target}> COMMAND_EXPAND_LISTS)
  endif()
endforeach()
