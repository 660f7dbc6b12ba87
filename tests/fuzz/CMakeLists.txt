# Each target is a libFuzzer program, and with any compiler a test that replays its seeds and past findings.
function(aetext_add_fuzz_target name layer)
  if(AETEXT_FUZZERS)
    aetext_add_test_program(fuzz_${name} SOURCES ${name}.cpp LINK aetext_${layer} -fsanitize=fuzzer)
  elseif(AETEXT_TESTS)
    aetext_add_test_program(replay_${name} SOURCES ${name}.cpp replay.cpp LINK aetext_${layer})
    add_test(NAME replay_${name} COMMAND replay_${name} ${CMAKE_CURRENT_SOURCE_DIR}/inputs/${name})
  endif()
endfunction()

aetext_add_fuzz_target(parser parser)
aetext_add_fuzz_target(edits language)
aetext_add_fuzz_target(features features)
aetext_add_fuzz_target(framing lsp)
