find_package(benchmark REQUIRED)
aetext_add_test_program(benchmarks SOURCES benchmarks.cpp LINK aetext_features deps::json benchmark::benchmark)
