#include "runconfig/setting_field.h"

#include "common/controls.h"

#include <QCheckBox>

namespace oplab {
namespace {

using Edited = std::function<void(const QString &)>;

SettingField makeCheckBox(const RunSetting &setting, const QString &defaultText, const Edited &edited)
{
    auto *box = new QCheckBox(setting.label);
    QObject::connect(box, &QCheckBox::clicked, box, [=](bool isChecked) { edited(isChecked ? "true" : "false"); });
    return {box, [=](const QString &text) { box->setChecked((text.isEmpty() ? defaultText : text) == "true"); }};
}

SettingField makeList(const RunSetting &setting, const QString &defaultText, const Edited &edited)
{
    QComboBox *list = makeComboBox({});
    QObject::connect(list, &QComboBox::activated, list, [=] { edited(list->currentData().toString()); });
    return {list, [=, &setting](const QString &text) {
                list->clear();
                if (defaultText.isEmpty())
                    list->addItem(setting.unsetMeaning, QString());
                for (const QString &choice : setting.choices)
                    list->addItem(choice, choice);
                chooseOrAdd(list, text.isEmpty() ? defaultText : text);
            }};
}

SettingField makeLine(const RunSetting &setting, const QString &defaultText, const Edited &edited)
{
    auto *line = new QLineEdit;
    line->setPlaceholderText(defaultText.isEmpty() ? setting.unsetMeaning : defaultText);
    QObject::connect(line, &QLineEdit::textEdited, line, [=](const QString &text) { edited(text.trimmed()); });
    return {line, [=](const QString &text) { line->setText(text); }};
}

} // namespace

SettingField makeSettingField(const RunSetting &setting, const Edited &edited)
{
    const QString defaultText = setting.read({});
    const auto make = setting.choices.isEmpty()                         ? makeLine
                      : setting.choices == QStringList{"true", "false"} ? makeCheckBox
                                                                        : makeList;
    SettingField field =
        make(setting, defaultText, [=](const QString &text) { edited(text == defaultText ? QString() : text); });
    field.widget->setToolTip(plainTip(setting.help));
    return field;
}

} // namespace oplab
