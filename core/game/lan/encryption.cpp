#include "game/lan/encryption.h"

#include "game/lan/guards.h"

#include <QMessageAuthenticationCode>
#include <QRandomGenerator>
#include <QSslCipher>
#include <QUuid>

#include <array>

namespace cubewright::lan {
namespace {

/// OpenSSL's only ECDHE-PSK suite with authenticated encryption.
QSslCipher cipher() {
    return QSslCipher(QStringLiteral("ECDHE-PSK-CHACHA20-POLY1305"));
}

QByteArray secretOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
}

} // namespace

bool canEncrypt() {
    return !cipher().isNull();
}

QSslConfiguration tlsConfiguration() {
    QSslConfiguration configuration;
    // The suite belongs to this version.
    configuration.setProtocol(QSsl::TlsV1_2);
    configuration.setCiphers({cipher()});
    // There is no certificate to verify: the key vouches for both sides.
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    return configuration;
}

SharedKey keyOfCode(const QString& code) {
    return {"code", secretOf(tidyCode(code))};
}

SharedKey keyOfToken(const QString& token) {
    return {token.section(u':', 0, 0).toUtf8(), secretOf(token)};
}

TokenMint::TokenMint() {
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    m_secret = QByteArrayView(reinterpret_cast<const char*>(words.data()), sizeof words).toByteArray();
}

QString TokenMint::newHolder() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString TokenMint::tokenOf(const QString& holder) const {
    const QByteArray proof = QMessageAuthenticationCode::hash(holder.toUtf8(), m_secret, QCryptographicHash::Sha256);
    return holder + u':' + QString::fromLatin1(proof.toHex());
}

} // namespace cubewright::lan
