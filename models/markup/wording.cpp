#include "models/markup/wording.h"

#include "models/common/json.h"
#include "models/common/text_file.h"

#include <QRegularExpression>

namespace tower::markup {
namespace {

Wording readWording() {
    constexpr qint64 largestFile = qint64(1) << 20;
    const Json file = Json::parse(readFile(":/markup/wording.json", largestFile));
    const auto words = [&](QStringView key) { return file.at(key).toText().split(u'|'); };
    Wording wording{words(u"before"), words(u"after"),     words(u"unlimited"),
                    words(u"zero"),   words(u"functions"), words(u"input headings")};
    for (const Json::Member& variable : file.at(u"variables").members()) {
        wording.variables.insert(variable.key, variable.value.toText().split(u'|'));
        wording.variableWords << variable.key << wording.variables[variable.key];
    }
    return wording;
}

} // namespace

const Wording& Wording::builtIn() {
    static const Wording wording = readWording();
    return wording;
}

bool Wording::isInputHeading(QStringView heading) const {
    static const QRegularExpression signs(R"([^\p{L}\d]+)");
    const QString words = heading.toString().toLower().replace(signs, " ").trimmed();
    return inputHeadings.contains(words) || (words.endsWith(u's') && inputHeadings.contains(words.chopped(1)));
}

} // namespace tower::markup
