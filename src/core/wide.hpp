// Products of amounts and rates need more than 64 bits.
#pragma once

#ifndef __SIZEOF_INT128__
#include <boost/multiprecision/cpp_int.hpp>
#endif

namespace coffer {

#ifdef __SIZEOF_INT128__
__extension__ using Wide = unsigned __int128;
#else
using Wide = boost::multiprecision::uint128_t;
#endif

}  // namespace coffer
