/* The streams from before namespaces. Only their own names become global, as they were then. */
#include <fstream>
#include <iomanip>
#include <iostream>
using std::cerr; using std::cin; using std::cout; using std::endl; using std::flush;
using std::fstream; using std::ifstream; using std::ios; using std::istream;
using std::ofstream; using std::ostream; using std::ws;
using std::setfill; using std::setiosflags; using std::setprecision; using std::setw;
