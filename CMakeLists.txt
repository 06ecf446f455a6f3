cmake_minimum_required(VERSION 3.18)
project(nurikave LANGUAGES CXX)

option(NURIKAVE_STRICT "Treat warnings as errors" OFF)
option(NURIKAVE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
# In 64-bit words, ascending; see core/boundary/widths.hpp. The last holds a 128×128 board.
set(NURIKAVE_WIDTHS 2 4 6 12 48 258 CACHE STRING "The sizes of a set of cells")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

add_library(options INTERFACE)
list(JOIN NURIKAVE_WIDTHS "," widths)
target_compile_definitions(options INTERFACE "WIDTHS=${widths}")
target_include_directories(options INTERFACE core)
if(MSVC)
  target_compile_options(options INTERFACE /utf-8 /fp:precise)
else()
  # A fused multiply-add rounds otherwise, and a seed must give the same puzzle everywhere.
  target_compile_options(options INTERFACE -ffp-contract=off -Wall -Wextra -Wpedantic
    -Wno-missing-field-initializers $<$<BOOL:${NURIKAVE_STRICT}>:-Werror>)
endif()
if(NURIKAVE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# A folder with sets of cells is compiled once for each width, as one unit so that it can inline.
function(add_folder name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/${name}/*.cpp)
  add_library(${name} STATIC)
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(${name} PUBLIC options ${ARGN})
  foreach(words IN LISTS NURIKAVE_WIDTHS)
    add_library(${name}_${words} OBJECT ${sources})
    set_target_properties(${name}_${words} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_definitions(${name}_${words} PRIVATE WORDS=${words} SIZED=words_${words})
    target_link_libraries(${name}_${words} PRIVATE options)
    if(words LESS_EQUAL 6 AND NOT MSVC) # so few words are faster in plain registers
      target_compile_options(${name}_${words} PRIVATE -fno-tree-vectorize)
    endif()
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:${name}_${words}>)
  endforeach()
endfunction()

add_folder(search)
add_folder(deduction)
add_folder(generation deduction search)

# A folder with no sets of cells has no widths.
function(add_plain_folder name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${name} PUBLIC options)
endfunction()

add_plain_folder(learning)

if(EMSCRIPTEN) # as tools/build_wasm.py runs it
  add_executable(core core/bindings/wasm/engine.cpp)
  target_link_libraries(core PRIVATE generation learning)
  return()
endif()

find_package(Python 3.11 COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  message(FATAL_ERROR "Python's headers are missing: install python3-dev (Fedora: python3-devel)")
endif()
find_package(nanobind CONFIG REQUIRED)

add_plain_folder(counting)

foreach(name search deduction generation learning counting)
  nanobind_add_module(_${name} NB_SUPPRESS_WARNINGS core/bindings/python/${name}.cpp)
  target_link_libraries(_${name} PRIVATE ${name})
  install(TARGETS _${name} LIBRARY DESTINATION nurikave)
endforeach()

# The verifier's checker of proofs, which cannot even include the core's headers.
nanobind_add_module(_proof_checker NOMINSIZE NB_SUPPRESS_WARNINGS proof_checker/bindings.cpp)
target_compile_options(_proof_checker PRIVATE $<TARGET_PROPERTY:options,INTERFACE_COMPILE_OPTIONS>)
install(TARGETS _proof_checker LIBRARY DESTINATION nurikave)
