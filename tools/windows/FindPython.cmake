# Stands in for CMake's own module, which would have to run the Windows Python in WINDOWS_PYTHON.
set(Python_FOUND TRUE)
set(Python_VERSION 3.11)
set(Python_VERSION_MAJOR 3)
set(Python_VERSION_MINOR 11)
set(Python_INTERPRETER_ID Python)
set(Python_INCLUDE_DIRS ${WINDOWS_PYTHON}/include)
set(NB_SUFFIX .pyd)
set(NB_SUFFIX_S .pyd)

add_executable(Python::Interpreter IMPORTED)
add_library(Python::Module INTERFACE IMPORTED)
target_include_directories(Python::Module INTERFACE ${Python_INCLUDE_DIRS})
target_link_libraries(Python::Module INTERFACE ${WINDOWS_PYTHON}/python311.dll)
