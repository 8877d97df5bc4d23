#pragma once

#include <QThread>

namespace sleuth {

// Qt takes the first thread that uses it for the main one. If that is a worker, which loads the image plugins
// and ends, Qt 6.4 corrupts the heap at exit. So each file that reads or writes pictures with Qt includes
// this, which claims the true main thread as the program starts.
inline const QThread* const kQtMainThread = []() noexcept { return QThread::currentThread(); }();

}  // namespace sleuth
