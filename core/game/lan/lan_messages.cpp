#include "game/lan/lan_messages.h"

#include <QCoreApplication>

namespace cubewright {
namespace {

class LanMessages {
    Q_DECLARE_TR_FUNCTIONS(LanMessages)

public:
    static QString of(const LanError& error) {
        using enum LanError::Cause;
        switch (error.cause) {
        case CannotListen:
            return tr("This computer cannot host a game: %1").arg(error.detail);
        case CannotEncrypt:
            return tr("LAN games are encrypted, and this computer lacks the means. Install OpenSSL 3 and Qt's TLS "
                      "plug-in.");
        case BadAddress:
            return tr("“%1” is not an address. Type it as the host's screen shows it.").arg(error.detail);
        case Unreachable:
            return tr("No game answers at %1. Check the address, and that the host's firewall lets Cubewright "
                      "through.")
                .arg(error.detail);
        case PlainHost:
            return tr("The program at %1 does not answer with encryption. If it is an older Cubewright, install the "
                      "same version on both computers.")
                .arg(error.detail);
        case WrongCode:
            return tr("That is not the code of this game. Type it as the host's screen shows it.");
        case TooManyTries:
            return tr("There have been too many tries from this computer. Wait half a minute, and try again.");
        case GameFull:
            return tr("All the seats of this game are taken.");
        case GameStarted:
            return tr("The game has begun, and no seat is free. To return to yours, join under the name that you had.");
        case Refused:
            return tr("The host has not given you a seat.");
        case OtherVersion:
            return tr("The host has a version of Cubewright that cannot play with this one. Install the same on both.");
        case BadMessage:
            return tr("The connection was closed, because a message could not be read. Join again to go on.");
        case TooFast:
            return tr("The host closed the connection, because messages came too fast. Join again to go on.");
        case Replaced:
            return tr("Your seat has been taken up from another window.");
        case HostLeft:
            return tr("The host has ended the game.");
        case HostVanished:
            return tr("The host no longer answers. If it comes back, join under the same name to keep your score.");
        }
        Q_UNREACHABLE();
    }
};

} // namespace

QString sentence(const LanError& error) {
    return LanMessages::of(error);
}

} // namespace cubewright
