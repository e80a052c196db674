#include "models/profile/profile_list.h"
#include "tests/support/suite.h"

class ProfileListTest : public QObject {
    Q_OBJECT

private slots:
    void noProfileReplacesAnother() {
        ProfileList profileList;
        profileList.open.profile.adventure.distance = 7;
        profileList.add({"my PROFILE"});
        QCOMPARE(profileList.names(), QStringList({"My profile", "my PROFILE 2"}));
        VERIFY_CONTAINS(refusal([&] { profileList.rename("My profile"); }), "already");
        profileList.switchTo("My profile");
        QCOMPARE(profileList.open.profile.adventure.distance, 7);
        profileList.removeOpen();
        profileList.removeOpen();
        QCOMPARE(profileList.names(), QStringList{"my PROFILE 2"});
        VERIFY_CONTAINS(refusal([] { NamedProfile::fromJson(Json::parse(json("{'format': 1}"))); }), "enemies");
    }
};

TOWER_SUITE(ProfileListTest)
#include "profile_list_test.moc"
