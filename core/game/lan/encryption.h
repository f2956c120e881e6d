#pragma once

#include <QSslConfiguration>

// Every connection is TLS with a key that both sides know beforehand: the room's code, or a seat's token. Each side
// proves that it has the key without sending it, and the key alone does not open a recording of the traffic.

namespace cubewright::lan {

struct SharedKey {
    QByteArray identity; ///< tells the host which key is meant; anybody can read it
    QByteArray secret;
};

bool canEncrypt();
QSslConfiguration tlsConfiguration();

/// The code may be as it was typed.
SharedKey keyOfCode(const QString& code);
/// Its identity is the token's holder.
SharedKey keyOfToken(const QString& token);

/// Makes one game's tokens. They follow from their holders and a secret, so the host needs no list of them.
class TokenMint {
public:
    TokenMint();

    static QString newHolder();
    QString tokenOf(const QString& holder) const;

private:
    QByteArray m_secret;
};

} // namespace cubewright::lan
