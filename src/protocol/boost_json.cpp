// Compiles Boost.JSON here, so that a game needs no Boost library to link.
#include <boost/json/src.hpp>
