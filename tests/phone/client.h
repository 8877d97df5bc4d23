#pragma once

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QUrl>
#include <memory>
#include <string>

// HTTP by hand and on loopback, so that a test can send what a browser would not.
namespace sleuth::phone {

struct Received {
  int status = 0;  // Stays so if no answer came.
  std::string head;
  std::string body;
};

class Call {
 public:
  explicit Call(int port) {
    socket_->setProxy(QNetworkProxy::NoProxy);
    socket_->connectToHost(QHostAddress::LocalHost, port);
    socket_->waitForConnected(kPatienceMs);
  }

  [[nodiscard]] bool connected() const { return socket_->state() == QAbstractSocket::ConnectedState; }
  void drop() { socket_->abort(); }

  void send(const std::string& bytes) {
    socket_->write(bytes.data(), std::ssize(bytes));
    while (socket_->bytesToWrite() > 0 && socket_->waitForBytesWritten(kPatienceMs)) continue;
  }

  // Until the server closes the connection.
  Received receive() {
    while (connected() && socket_->waitForReadyRead(kPatienceMs)) continue;
    const std::string all = socket_->readAll().toStdString();
    const size_t end = all.find("\r\n\r\n");
    if (end == std::string::npos) return {};
    return {std::stoi(all.substr(all.find(' '))), all.substr(0, end), all.substr(end + 4)};
  }

 private:
  static constexpr int kPatienceMs = 180'000;
  std::unique_ptr<QTcpSocket> socket_ = std::make_unique<QTcpSocket>();
};

struct Client {
  explicit Client(const std::string& url)
      : port(QUrl(url.c_str()).port()), root(QUrl(url.c_str()).path().toStdString()) {}

  // Sends the head alone. Each of `headers` ends with CRLF.
  [[nodiscard]] Call begin(const std::string& method, const std::string& route,
                           const std::string& headers) const {
    Call call(port);
    call.send(method + " " + root + route + " HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n" +
              headers + "\r\n");
    return call;
  }
  [[nodiscard]] Call beginPost(const std::string& route, size_t length) const {
    return begin("POST", route, "Content-Length: " + std::to_string(length) + "\r\n");
  }
  [[nodiscard]] Received get(const std::string& route, const std::string& headers = {}) const {
    return begin("GET", route, headers).receive();
  }
  [[nodiscard]] Received post(const std::string& route, const std::string& body) const {
    Call call = beginPost(route, body.size());
    call.send(body);
    return call.receive();
  }

  int port;
  std::string root;
};

}  // namespace sleuth::phone
