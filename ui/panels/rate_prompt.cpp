#include "panels/rate_prompt.h"

#include "panels/result_area.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "session/workspace.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace modescope {

RatePrompt::RatePrompt(Workspace& workspace)
    : m_workspace(workspace), m_rate(new QLineEdit), m_useForAll(new QPushButton)
{
    m_rate->setAccessibleName(tr("Missing sample rate"));
    m_rate->setAlignment(Qt::AlignRight);
    m_rate->setFixedWidth(fontMetrics().horizontalAdvance("00000000000000"));
    auto* use = new QPushButton(tr("Use this rate"));
    use->setProperty("role", "primary");
    use->setEnabled(false);
    m_useForAll->setEnabled(false);
    connect(m_useForAll, &QPushButton::clicked, this, [this] { m_workspace.fillMissingRates(*rateHz()); });
    m_question = new EmptyState({}, {}, {m_rate, widgets::label("Hz"), use, m_useForAll});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_question);
    setFocusProxy(m_rate);

    connect(m_rate, &QLineEdit::textChanged, use, [this, use] {
        for (QPushButton* button : {use, m_useForAll})
            button->setEnabled(rateHz().has_value());
    });
    connect(m_rate, &QLineEdit::returnPressed, this, &RatePrompt::accept);
    connect(use, &QPushButton::clicked, this, &RatePrompt::accept);
    connect(&workspace, &Workspace::currentChanged, this, &RatePrompt::ask);
}

void RatePrompt::ask()
{
    const OpenRecording* current = m_workspace.current();
    if (!current || !current->lacksRate())
        return;
    QStringList sentences{tr("%1 does not state its sample rate, and every frequency depends on it. "
                             "You will find it in the recorder's settings or in the data set's description.")
                              .arg(current->name())};
    sentences += allTranslated(current->file.notes);
    const auto offered = current->offer ? current->offer->spec.rateHz : std::nullopt;
    if (offered)
        sentences += tr("The field holds the rate that you gave for %1.").arg(current->offer->fileName);
    m_rate->setText(numberText(offered));
    m_question->setText(tr("How fast was it sampled?"), sentences.join(' '));
    m_rate->selectAll();
    const auto lacking = std::ranges::count_if(m_workspace.recordings(), &OpenRecording::lacksRate);
    m_useForAll->setText(tr("Use it for all %1 without one").arg(lacking));
    m_useForAll->setVisible(lacking > 1);
}

std::optional<double> RatePrompt::rateHz() const
{
    return widgets::numberIn(m_rate->text(), lowestRateHz, highestRateHz);
}

void RatePrompt::accept()
{
    if (!rateHz() || !m_workspace.current())
        return;
    ImportSpec spec = m_workspace.current()->spec;
    spec.rateHz = rateHz();
    m_workspace.setSpec(spec);
}

} // namespace modescope
