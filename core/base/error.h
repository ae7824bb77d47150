#pragma once

#include "base/message.h"

#include <stdexcept>
#include <utility>

namespace modescope {

/// Bad input or a failed write. The message names the file, the place and the remedy.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.text()), m_message(std::move(message)) {}

    [[nodiscard]] const Message& message() const { return m_message; }

private:
    Message m_message;
};

} // namespace modescope
